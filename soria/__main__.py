from soria.tools.cli import main

raise SystemExit(main())
