"""A simulated list."""

from typing import ClassVar, override

from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature as Feature,
)

from .house import Values
from .simulated import Simulated


class TodoList(Simulated, TodoListEntity):
    """A list whose items are known by their text."""

    defaults: ClassVar[Values] = {"items": [], "done": []}
    _attr_supported_features = (
        Feature.CREATE_TODO_ITEM | Feature.UPDATE_TODO_ITEM | Feature.DELETE_TODO_ITEM
    )

    @override
    def _show(self) -> None:
        statuses = {"items": TodoItemStatus.NEEDS_ACTION, "done": TodoItemStatus.COMPLETED}
        self._attr_todo_items = [
            TodoItem(summary=text, uid=text, status=status)
            for key, status in statuses.items()
            for text in self.values[key]
        ]

    @override
    async def async_create_todo_item(self, item: TodoItem) -> None:
        self._obey({"items": [*self.values["items"], item.summary]}, added=item.summary)

    @override
    async def async_update_todo_item(self, item: TodoItem) -> None:
        lists = self._without(item.uid)
        if item.status == TodoItemStatus.COMPLETED:
            lists["done"].append(item.uid)
            self._obey(lists, completed=item.uid)
        else:
            lists["items"].append(item.summary)
            self._obey(lists, edited=item.uid)

    @override
    async def async_delete_todo_items(self, uids: list[str]) -> None:
        for uid in uids:
            self._obey(self._without(uid), removed=uid)

    def _without(self, uid: str | None) -> Values:
        return {key: [text for text in self.values[key] if text != uid] for key in self.defaults}
