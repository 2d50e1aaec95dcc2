"""The values that the app keeps and shows. Nothing here reads or writes."""
