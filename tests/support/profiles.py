"""Browser profiles that are emptied and used again.

Half the cost of a new profile's first page is fetching and compiling Streamlit and plotly. A used
one has both in memory, and nothing else: no cookie, storage, tab or script outlasts its visitor.
"""

from collections import defaultdict

# With this flag a site's tabs share one process, so one that is left open keeps the compiled code.
ONE_PROCESS = "--process-per-site"


class Profiles:
    """Takes the place of the browser, for the visitors of one server."""

    def __init__(self, browser, url):
        self._browser, self._url, self._spare = browser, url, defaultdict(list)

    def new_context(self, viewport, color_scheme, is_lively, **fixed):
        spare = self._spare[repr(sorted(fixed.items()))]
        if spare:
            keeper = spare.pop()
        else:
            keeper = self._browser.new_context(**fixed).new_page()
            keeper.goto(f"{self._url}/web/dom.js")  # anything of that site's that runs no script
        if not is_lively:
            keeper.evaluate("localStorage.setItem('ludo-coach-muted', true)")
        motion = "no-preference" if is_lively else "reduce"
        return _Profile(keeper, spare, viewport, color_scheme=color_scheme, reduced_motion=motion)


class _Profile:
    def __init__(self, keeper, spare, viewport, **media):
        self._keeper, self._spare, self._viewport, self._media = keeper, spare, viewport, media
        self._context, self._listeners = keeper.context, []

    def __getattr__(self, name):
        if not name.endswith(("cookies", "timeout")):
            self._spare = None  # it might change the profile for good
        return getattr(self._context, name)

    def on(self, event, listener):
        self._listeners.append((event, listener))
        self._context.on(event, listener)

    def new_page(self):
        page = self._context.new_page()
        page.set_viewport_size(self._viewport)
        page.emulate_media(**self._media)
        return page

    def close(self):
        # `page.clock` is the whole profile's, and cannot be taken out again.
        if self._spare is None or not self._keeper.evaluate("/native code/.test(setTimeout)"):
            return self._context.close()
        for page in self._context.pages:
            if page is not self._keeper:
                page.close()
        for event, listener in self._listeners:
            self._context.remove_listener(event, listener)
        self._context.clear_cookies()
        self._keeper.evaluate("localStorage.clear()")
        return self._spare.append(self._keeper)
