"""The gateway: HTTP, WebSockets and static files. It knows no game and no store."""
