"""The files of `ui/web`, as Streamlit takes them."""

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer


def web_component(module: str) -> ComponentRenderer:
    """The component whose code is `web/MODULE.js`."""
    return st.components.v2.component(module, js=loader_of(module), isolate_styles=False)


def loader_of(module: str) -> str:
    # No top-level await: WebKit can let a second importer in before it ends (WebKit bug 242740).
    return f"""const loading = import(new URL("/web/{module}.js", location.href));
        export default (component) => loading.then((code) => code.default(component));
    """  # English: JavaScript
