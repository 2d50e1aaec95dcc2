"""Measuring the running app. The browser tests and the screenshots drive it the same way."""
