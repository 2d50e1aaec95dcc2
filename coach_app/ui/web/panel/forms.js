// How each block in `screens/forms.py` is drawn.
import { element } from "../dom.js";
import { drawButton, drawButtons } from "./buttons.js";
import { onEnter } from "./fields.js";

const lineInput = ({ longest, example, text }) =>
  Object.assign(element("input"), {
    maxLength: longest,
    placeholder: example,
    value: text,
    spellcheck: false,
    autocomplete: "off",
  });

const labelled = (label, input) => element("label", "lc-field", label, input);

// Each sends its action with what has been typed. Enter presses the first.
function buttonsFor(inputs, buttons, act) {
  const send = (button, event) => {
    const typed = inputs.map((input) => input.value).join("\n");
    act({ ...button, action: `${button.action}:${typed}` }, event);
  };
  for (const input of inputs) onEnter(input, () => send(buttons[0]));
  return drawButtons(buttons, send);
}

function drawForm({ fields, buttons, title }, act) {
  const inputs = fields.map(lineInput);
  return element(
    "div",
    `lc-fields${title ? " lc-framed" : ""}`,
    title && element("h2", "", title),
    fields.map(({ label }, index) => labelled(label, inputs[index])),
    element("div", "", buttonsFor(inputs, buttons, act)),
  );
}

function drawEntry({ label, button, longest, is_code }, act) {
  const input = Object.assign(element("input"), { maxLength: longest });
  if (is_code) {
    Object.assign(input, { autocapitalize: "characters", autocomplete: "off", spellcheck: false });
  }
  const field = element("label", "", label, input);
  const classes = `lc-entry${is_code ? " lc-is-code" : ""}`;
  return element("div", classes, field, buttonsFor([input], [button], act));
}

function drawQuestion({ text, buttons, label, longest }, act) {
  const input = Object.assign(element("input"), { maxLength: longest });
  const field = label && element("label", "", label, input);
  const answers = element("div", "", buttonsFor([input], buttons, act));
  Object.assign(answers, { role: "group", ariaLabel: text });
  return element("div", "lc-question", field, element("p", "lc-say", text), answers);
}

function drawMenu({ label, options, chosen, action }, act) {
  const drawn = options.map(([value, words]) => new Option(words, value, false, value === chosen));
  const menu = element("select", "", ...drawn);
  menu.addEventListener("change", () => act({ action: `${action}:${menu.value}` }));
  return labelled(label, menu);
}

function drawFilePicker({ label, button, limit, most_bytes, too_big }, act) {
  const input = Object.assign(element("input"), { type: "file", hidden: true });
  const fault = Object.assign(element("p", "lc-problem"), { role: "alert", hidden: true });
  const take = async (file) => {
    Object.assign(fault, { textContent: too_big, hidden: !(file?.size > most_bytes) });
    if (file && fault.hidden) act({ ...button, file: await file.arrayBuffer() });
    input.value = ""; // so that the same file can be chosen again, once it has been mended
  };
  input.addEventListener("change", () => take(input.files[0]));
  const choose = drawButton(button, () => input.click());
  const zone = element("div", "lc-drop", choose, element("small", "", limit), input);
  zone.addEventListener("dragover", (event) => event.preventDefault());
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
  const picker = element("div", "lc-field", label, zone, fault);
  return Object.assign(picker, { role: "group", ariaLabel: label });
}

function drawTextBox({ label, button, longest }, act) {
  const box = Object.assign(element("textarea"), { maxLength: longest + 1, rows: 6 });
  const send = (_, event) => act({ ...button, file: new TextEncoder().encode(box.value) }, event);
  return element("div", "lc-stack", labelled(label, box), drawButton(button, send));
}

function drawConfirm({ warning, button }, act) {
  const tick = Object.assign(element("input"), { type: "checkbox" });
  const drawn = Object.assign(drawButton(button, act), { disabled: true });
  tick.addEventListener("change", () => Object.assign(drawn, { disabled: !tick.checked }));
  return element("div", "lc-stack", element("label", "lc-tick", tick, warning), drawn);
}

function drawFold({ label, content, is_open }, act) {
  const inside = FORMS[content.kind](content, act);
  const fold = element("details", "lc-fold", element("summary", "", label), inside);
  if (!is_open) fold.ontoggle = () => fold.open && fold.scrollIntoView({ block: "nearest" });
  return Object.assign(fold, { open: is_open });
}

// Returns a function that puts back what has been typed, ticked or unfolded, once the same forms
// have been drawn in other words.
export function keepFilledIn(region) {
  const parts = () => region.querySelectorAll("input:not([type=file]), textarea, details");
  const old = parts();
  return () => {
    if (parts().length !== old.length) return;
    parts().forEach((part, index) => {
      const { open, checked, value } = old[index];
      if (part.matches("details")) part.open = open;
      else if (part.type !== "checkbox") part.value = value;
      else if (part.checked !== checked) part.click();
    });
  };
}

export const FORMS = {
  Entry: drawEntry,
  Question: drawQuestion,
  Form: drawForm,
  Forms: ({ forms }, act) =>
    element("div", "lc-forms", ...forms.map((form) => drawForm(form, act))),
  Menu: drawMenu,
  FilePicker: drawFilePicker,
  TextBox: drawTextBox,
  Confirm: drawConfirm,
  Fold: drawFold,
};
