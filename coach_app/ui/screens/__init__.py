"""What each page shows and does, in plain Python that knows nothing of Streamlit."""
