"""Stands in for `winreg` off Windows, with the behaviour that its documentation gives."""

from contextlib import nullcontext


class Registry:
    HKEY_CURRENT_USER, REG_SZ, KEY_READ, KEY_WRITE = "HKCU", 1, 0x20019, 0x20006

    def __init__(self):
        self._keys = {}

    def CreateKey(self, root, path):
        parts = (root, *path.split("\\"))
        for length in range(1, len(parts) + 1):
            self._keys.setdefault(parts[:length], {})
        return nullcontext(parts)

    def OpenKey(self, root, path, reserved=0, access=KEY_READ):
        key = (root, *path.split("\\"))
        if key not in self._keys:
            raise FileNotFoundError(path)
        return nullcontext(key)

    def DeleteKey(self, root, path):
        with self.OpenKey(root, path) as key:
            if self._children(key):
                raise PermissionError(path)
            del self._keys[key]

    def EnumKey(self, key, index):
        return self._children(key)[index]

    def QueryInfoKey(self, key):
        return len(self._children(key)), len(self._keys[key]), 0

    def SetValueEx(self, key, name, reserved, kind, value):
        self._keys[key][name] = value, kind

    def QueryValueEx(self, key, name):
        if name not in self._keys[key]:
            raise FileNotFoundError(name)
        return self._keys[key][name]

    def DeleteValue(self, key, name):
        self.QueryValueEx(key, name)
        del self._keys[key][name]

    def _children(self, key):
        return [other[-1] for other in self._keys if other[:-1] == key]
