"""The screens of a family or a class."""
