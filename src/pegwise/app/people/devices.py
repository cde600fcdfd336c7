"""What a device is called in its person's list."""

# As a User-Agent has them. The order matters, since an Android also says Linux.
_KINDS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "Macintosh": "Mac or iPad",
    "CrOS": "Chromebook",
    "Linux": "Linux",
}


def kind_of(user_agent: str) -> str | None:
    return next((kind for word, kind in _KINDS.items() if word in user_agent), None)
