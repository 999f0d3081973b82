"""The server with all its handlers."""

from importlib.metadata import version

from sciedit_lsp.server.handlers import (
    check_project,
    code_action,
    configuration,
    hover,
    lifecycle,
    settings_commands,
    synchronization,
)
from sciedit_lsp.server.server import Server


def create_server() -> Server:
    server = Server(version("sciedit-lsp"))
    for handlers in (lifecycle, configuration, synchronization, code_action, hover, settings_commands, check_project):
        handlers.register(server)
    return server
