"""The actions. Only administrators and automations may call them."""
