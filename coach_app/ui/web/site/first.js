// A newcomer's first page, which Python worked out in each language when the site was built.
import { currentAddress, replace } from "../connection/history.js";
import { loadPlotly } from "../dom.js";
import { LANGUAGE } from "../languages/chooser.js";
import { fileAt } from "../places.js";

export class FirstPage {
  constructor(codes) {
    this.codes = codes;
  }

  // As `first_known` in `languages/known.py` will choose.
  get language() {
    const tags = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
    const known = (tag) => this.codes.find((code) => code.toLowerCase() === tag);
    const wanted = tags.map((tag) => tag.toLowerCase().replaceAll("-", "_"));
    return wanted.map((tag) => known(tag) ?? known(tag.split("_")[0])).find(Boolean) ?? "en";
  }

  // Null if the message must wait for Python.
  async answer({ kind, request, learner, action, nonce = "" }) {
    if (kind === "open") this.request = learner === null && request;
    else if (action.startsWith(LANGUAGE)) replace(`/?lang=${action.split(":")[1]}`);
    else return null;
    const address = currentAddress();
    if (!this.request || !/^\/(\?lang=[\w-]*)?$/.test(address)) return null;
    const tab = { request: this.request, address, learner: null };
    const screen = await (await fetch(fileAt(`/first-${this.language}.json`))).json();
    return { ...screen, ack: nonce, tab: { ...screen.tab, ...tab } };
  }

  // Once all that its board is drawn with has come.
  fetched() {
    return loadPlotly();
  }
}
