"""What one owner may have. Each limit is above what a class needs, and is in docs/hosting.md."""

LEARNERS = 50  # on one computer, or in one browser of a shared server
GROUPS_ORGANISED = 50  # in one browser
GROUPS_JOINED = 20  # by one learner
MEMBERS = 200  # of one group

# On a shared server. The host's own learners are not held to these two.
OWNER_MEGABYTES = 100
SERVER_MEGABYTES = 5_000
LOGGED_ANSWERS = 100_000  # of each kind for a learner, after which the oldest are dropped
DRILLS = 10_000  # likewise

HOSTED_TABLES, TABLES = 20, 1_000  # that are not finished: of one browser, and on the server
WATCHERS = 100  # browsers without a seat, at one table

TABS = 20  # open at once in one browser
SOCKETS_AT_AN_ADDRESS, SOCKETS = 1_000, 2_000  # two for each tab
OWN_TABS_CUT_OFF, TABS_CUT_OFF = 2, 200  # whose pages are kept a while, in case they come back
MESSAGE_MEGABYTES = 1  # on any socket
FILE_MEGABYTES = 50
WAITING_FILES_MEGABYTES = 500  # on disk, in each direction
# While others are there, a browser has this much processor time at once, and then this share.
BURST_SECONDS, SHARE_OF_TIME = 1.0, 0.05

# Wrong codes: so many at once, and then one more each so many seconds.
OWNER_GUESSES, OWNER_GUESS_SECONDS = 5, 15
NETWORK_GUESSES, NETWORK_GUESS_SECONDS = 40, 5  # for all the browsers behind one address
KNOWN_OWNERS = 200  # behind one address, which others' wrong codes do not hold up
