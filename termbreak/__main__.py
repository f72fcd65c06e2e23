from termbreak.cli import main

raise SystemExit(main())
