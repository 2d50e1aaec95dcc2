"""For `streamlit run streamlit_app.py`. Streamlit looks for a call of `st.App` in this file."""

import streamlit as st

from coach_app.server.launch import for_streamlit_run

app = st.App(**for_streamlit_run())
