"""The same app as a static site: the worker that runs it in a browser, and the build."""
