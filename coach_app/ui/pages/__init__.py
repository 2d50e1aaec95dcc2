"""The Streamlit pages. Each picks a controller, and adds any form that it needs."""
