"""The sidebar panel: its registration and its websocket commands."""
