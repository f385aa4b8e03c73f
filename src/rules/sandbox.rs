//! What the container that runs a policy holds, at spec 25. Nothing can be installed in it.

/// The interpreter's major and minor version.
pub const PYTHON: (u8, u8) = (3, 13);

/// The runtime, the two HTTP libraries, and the packages that those two cannot be without.
const PACKAGES: &str = "\
    trajrl_policy aiohttp httpx aiohappyeyeballs aiosignal anyio attr attrs certifi frozenlist \
    h11 httpcore idna multidict propcache yarl";

/// The public names of `sys.stdlib_module_names` that Linux has.
const STANDARD_LIBRARY: &str = "\
    abc antigravity argparse array ast asyncio atexit base64 bdb binascii bisect builtins bz2 \
    cProfile calendar cmath cmd code codecs codeop collections colorsys compileall concurrent \
    configparser contextlib contextvars copy copyreg csv ctypes curses dataclasses datetime dbm \
    decimal difflib dis doctest email encodings ensurepip enum errno faulthandler fcntl filecmp \
    fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob \
    graphlib grp gzip hashlib heapq hmac html http idlelib imaplib importlib inspect io \
    ipaddress itertools json keyword linecache locale logging lzma mailbox marshal math \
    mimetypes mmap modulefinder multiprocessing netrc ntpath nturl2path numbers opcode operator \
    optparse os pathlib pdb pickle pickletools pkgutil platform plistlib poplib posix posixpath \
    pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random \
    re readline reprlib resource rlcompleter runpy sched secrets select selectors shelve shlex \
    shutil signal site smtplib socket socketserver sqlite3 sre_compile sre_constants sre_parse \
    ssl stat statistics string stringprep struct subprocess symtable sys sysconfig syslog \
    tabnanny tarfile tempfile termios textwrap this threading time timeit tkinter token tokenize \
    tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest \
    urllib uuid venv warnings wave weakref webbrowser wsgiref xml xmlrpc zipapp zipfile \
    zipimport zlib zoneinfo";

/// Of the standard library's names that start with `_`, those that programs import.
const UNDERSCORED: &str = "__future__ __main__ _thread";

/// Whether the top package of the dotted name `module` is there.
pub fn has_module(module: &str) -> bool {
    let package = module.split('.').next().unwrap_or_default();
    let lists = [PACKAGES, STANDARD_LIBRARY, UNDERSCORED];
    let mut names = lists.iter().flat_map(|list| list.split(' '));
    names.any(|name| name == package)
}
