"""How a server is set up."""

from dataclasses import dataclass, field

from slotwise.machine import cores


@dataclass(frozen=True, kw_only=True)
class Settings:
    api_key: str | None = field(default=None, repr=False)
    any_host: bool = False
    """Whether, with no key, a request may be addressed to a name other than loopback's."""
    session_ttl: int = 24 * 60 * 60
    """The seconds that a session lasts after its latest change."""
    max_body: int = 1 << 20
    max_messages: int = 1_000
    max_queue: int = 128
    cache_mb: int = 512
    threads: int = field(default_factory=lambda: 2 * min(4, cores()))
    """Two a core: with one, the core idles whenever that thread waits for the interpreter."""

    @property
    def max_changes(self) -> int:
        """Messages, edits and undos together. Each may leave a receipt in the store."""
        return 5 * self.max_messages
