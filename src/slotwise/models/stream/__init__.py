"""The streaming tracker, which reads each message once (docs/architecture.md)."""
