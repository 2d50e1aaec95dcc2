"""WebKitGTK with a profile that lasts, which its own WebDriver does not allow.

Debian's Python runs this file as the browser. It needs `gir1.2-webkit2-4.1`, `python3-gi`, `xvfb`
and `xauth`. A line of its input is a script, and a line of its output that script's value.
"""

import json
import sys


def show_page(profile, width, height):
    import gi

    gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
    from gi.repository import GLib, Gtk, WebKit2

    data = WebKit2.WebsiteDataManager(base_data_directory=profile, base_cache_directory=profile)
    view = WebKit2.WebView(web_context=WebKit2.WebContext(website_data_manager=data))
    window = Gtk.Window(child=view, default_width=width, default_height=height)
    window.show_all()

    def answer(_, result):
        try:
            print(view.evaluate_javascript_finish(result).to_string(), flush=True)
        except GLib.Error as error:
            print(json.dumps({"error": error.message}), flush=True)

    def loaded(_, event):
        if event == WebKit2.LoadEvent.FINISHED:
            print("{}", flush=True)

    def hear(*_):
        asked = json.loads(sys.stdin.readline() or "{}")
        if "url" in asked:
            view.load_uri(asked["url"])
        elif asked:
            view.evaluate_javascript(asked["script"], -1, None, None, None, answer)
        else:
            Gtk.main_quit()
        return True

    view.connect("load-changed", loaded)
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, hear)
    Gtk.main()


if __name__ == "__main__":
    show_page(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
