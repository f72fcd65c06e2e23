"""`python -m termbreak`."""

from termbreak.cli import main

raise SystemExit(main())
