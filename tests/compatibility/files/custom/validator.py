raise SystemExit("no score")
