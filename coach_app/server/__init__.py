"""Running the app: the Streamlit server, its extra routes, and who each visitor is."""
