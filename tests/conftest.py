from hypothesis import settings

# Seeded and quick: the same examples on every run, however slow the machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
