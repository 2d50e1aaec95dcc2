"""What the operating system says has gone wrong, which it words only in its own language."""

import errno

from ludo_core.words import Message, say_term

_KNOWN = {
    errno.EEXIST: say_term("a computer's fault", "File exists"),
    errno.EIO: say_term("a computer's fault", "Input/output error"),
    errno.EISDIR: say_term("a computer's fault", "Is a directory"),
    errno.EMFILE: say_term("a computer's fault", "Too many open files"),
    errno.ENOENT: say_term("a computer's fault", "No such file or directory"),
    errno.ENOTDIR: say_term("a computer's fault", "Not a directory"),
    errno.EPERM: say_term("a computer's fault", "Operation not permitted"),
}


def system_fault(error: OSError) -> Message:
    """A rare one goes by its code, which can be looked up."""
    number = error.errno or 0
    code = errno.errorcode.get(number, str(number))
    return _KNOWN.get(number) or say_term("a computer's fault", "Error {code}", code=code)
