"""The shapes of what is stored. docs/formats.md describes them.

They are apart from the live classes on purpose: those may change, but every later release must
read these. All that comes from a file is bounded and checked here, and trusted afterwards.

With msgspec they take 20 ms to load, and no game needs them for its first frame. So modules that
are loaded at the start import them inside functions.
"""
