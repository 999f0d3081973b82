"""Where sciedit departs from pygls's own protocol."""

from collections.abc import Callable
from typing import Any

import msgspec
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.protocol import JsonRPCNotification, JsonRPCResponseMessage, LanguageServerProtocol

# pygls would keep its own copy of each document, rescan it on every change, and break lines at form feeds.
_OWN_HANDLERS = (types.TEXT_DOCUMENT_DID_OPEN, types.TEXT_DOCUMENT_DID_CHANGE, types.TEXT_DOCUMENT_DID_CLOSE)


class Protocol(LanguageServerProtocol):
    def _get_handler(self, feature_name: str) -> Callable[[Any], Any]:
        if feature_name in _OWN_HANDLERS:
            handler: Callable[[Any], Any] = self.fm.features[feature_name]
            return handler
        return super()._get_handler(feature_name)

    def get_message_type(self, method: str) -> type[Any] | None:
        return None if method == types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS else super().get_message_type(method)

    def _send_data(self, data: Any) -> None:
        """Diagnostics and actions are built as plain JSON: converting a book's would take longer than checking it."""
        if self.writer and isinstance(data, JsonRPCNotification | JsonRPCResponseMessage) and _is_plain(data):
            body = msgspec.json.encode(data)
            self.writer.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        else:
            super()._send_data(data)

    def structure_message(self, data: dict[str, Any]) -> Any:
        """pygls leaves a request with malformed parameters unanswered, and its sender waiting."""
        try:
            return super().structure_message(data)
        except JsonRpcException as error:
            if "method" in data and isinstance(data.get("id"), int | str):
                self._send_response(data["id"], error=error.to_response_error())
            raise


def _is_plain(message: JsonRPCNotification | JsonRPCResponseMessage) -> bool:
    return isinstance(message.params if isinstance(message, JsonRPCNotification) else message.result, dict | list)
