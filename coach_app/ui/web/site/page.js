// The view on a page of its own, connected to a worker that runs the app.
import { View } from "../main.js";
import { keepPagesIn } from "../places.js";
import { recall } from "../remembered.js";
import { language } from "../words.js";
import { WorkerConnection } from "./connection.js";
import { FirstPage } from "./first.js";
import { Notes } from "./notes.js";
import { keepOffline } from "./offline.js";

const page = document.documentElement;
const root = new URL(page.dataset.root, location.href);
const { words, sizes } = JSON.parse(document.getElementById("settings").textContent);
keepPagesIn(root.pathname);
// Their addresses are relative, and the page's own is about to change.
for (const link of document.querySelectorAll("link[rel*=icon], link[rel=manifest]")) {
  link.setAttribute("href", link.href);
}

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = () => Object.assign(page.dataset, { scheme: dark.matches ? "dark" : "light" });
dark.onchange();

const first = new FirstPage(Object.keys(words));
const lastRead = recall("localStorage", "language");
const wording = () => words[language] ?? words[lastRead] ?? words[first.language];
const notes = new Notes(wording, (address) => view.tab.open(address));
const connection = new WorkerConnection({ folder: root.pathname, sizes }, first, notes);
const view = new View(connection, (screen) => notes.onShown(screen));
view.navigation.root.append(notes.root);
document.querySelector("section").append(view.frame);
connection.started.then(() => keepOffline(root)).then((isNew) => notes.onOffline(isNew));
