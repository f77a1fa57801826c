"""The link between a kernel and the browser, tuned for labs."""

from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.ioloop import IOLoop

BUSY_DELAY = 0.5  # seconds that a widget may work before JupyterLab shows the kernel as busy


class PromptConnection(ZMQChannelsWebsocketConnection):
    """A connection that sends messages at once, and hides a kernel's short spells of widget work.

    TCP would hold small messages back for up to 40 ms. And each change between busy and idle has
    JupyterLab redraw its toolbar, status bar and icon, which takes longer than a lab's picture.
    """

    def connect(self) -> Any:
        """Open the connection, with TCP's delay for small messages switched off."""
        self._busy_timers: dict[str, object] = {}  # by the id of the widget's request
        self.websocket_handler.set_nodelay(True)
        return super().connect()

    def handle_outgoing_message(self, stream: Any, outgoing_msg: list[Any]) -> None:
        """Pass a message on to the browser, but delay a "busy" that a widget has caused.

        If the kernel is idle again within the delay, the "busy" is never sent.

        Parameters
        ----------
        stream : ZMQStream
            The kernel's channel on which the message came.
        outgoing_msg : list
            The parts of the message, still packed.
        """
        send = super().handle_outgoing_message
        status = self._status_for_widget(outgoing_msg)
        if status is not None:
            request_id, state = status
            loop = IOLoop.current()
            if state == "busy":
                timer = loop.call_later(BUSY_DELAY, send, stream, outgoing_msg)
                self._busy_timers[request_id] = timer
                return
            if request_id in self._busy_timers:
                loop.remove_timeout(self._busy_timers.pop(request_id))
        send(stream, outgoing_msg)

    def _status_for_widget(self, message: list[Any]) -> tuple[str, str] | None:
        """Return the id of a widget's request and the kernel's state, if the message tells that."""
        _identities, parts = self.session.feed_identities(message)
        _signature, header, parent_header, _metadata, content, *_buffers = parts
        if self.session.unpack(header)["msg_type"] != "status":
            return None
        request = self.session.unpack(parent_header)
        if request.get("msg_type") != "comm_msg":
            return None
        return request["msg_id"], self.session.unpack(content)["execution_state"]
