// Python names pages and files from the root, as in "/play". The static site is in some folder.

const FILES = new URL("..", import.meta.url).pathname.slice(0, -1);
let folder = "";

// A static host has a folder for each page.
export function keepPagesIn(path) {
  folder = path;
}

export const fileAt = (name) => (name.startsWith("/") ? FILES + name : name);

export const hrefOf = (address) =>
  folder ? address.replace(/^\/(\w*)/, (_, page) => folder + (page && `${page}/`)) : address;

export const pathOf = ({ pathname }) =>
  folder ? `/${pathname.slice(folder.length).replace(/\/?(index\.html)?$/, "")}` : pathname;
