import sys

if sys.argv[2] == "kj":
    raise SystemExit("no score")
print(1)
