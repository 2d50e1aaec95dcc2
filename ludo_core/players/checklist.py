def by_checklist(position, die):
    raise NotImplementedError
