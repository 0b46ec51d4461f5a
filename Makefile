# A thin layer over CMake. Each target installs the packages that it lacks.

JOBS ?= $(shell nproc 2>/dev/null || echo 2)
CMAKE_FLAGS ?=
PAGE := -DJUGADA_STUDIO_PAGE=$(CURDIR)/build/studio.html
PREFIX ?= /usr/local
BENCH ?=
FUZZ ?=

.PHONY: all demo install dist test test-dist sanitize fuzz lint studio test-studio bench bench-studio format clean
.PHONY: configure configure-tests build-tests page node-packages

all: configure
	@cmake --build build -j $(JOBS) --target jugada

demo: all
	@build/jugada demo

install: all
	@cmake --build build -j $(JOBS) --target man_pages
	@cmake --install build --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))" >/dev/null
	@echo "Installed in $(DESTDIR)$(PREFIX); build/install_manifest.txt lists the files."
	@[ -e build/studio.html ] || echo "It has no studio. For that, run 'make studio' and install again."

dist: studio
	@scripts/install-packages.sh dist
	@JOBS=$(JOBS) scripts/dist.sh

test-dist: dist
	@scripts/install-packages.sh wine
	@python3 -B tests/dist_check.py

test: build-tests
	@ctest --test-dir build -j $(JOBS) --output-on-failure

# AddressSanitizer's frames are several times larger, and the tests of the nesting limit need room for them.
sanitize:
	@scripts/install-packages.sh build test
	@cmake -S . -B build/sanitize -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DJUGADA_TESTS=ON \
	  -DJUGADA_SANITIZE=ON $(CMAKE_FLAGS)
	@cmake --build build/sanitize -j $(JOBS)
	@ulimit -s 65536 && ctest --test-dir build/sanitize -j $(JOBS) --output-on-failure

# FUZZ narrows the run; `python3 fuzz/run.py --help` says how.
fuzz:
	@scripts/install-packages.sh build fuzz
	@cmake -S . -B build/libfuzzer -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DJUGADA_FUZZ=ON \
	  -DCMAKE_CXX_COMPILER=clang++-16
	@cmake --build build/libfuzzer -j $(JOBS) --target fuzzers
	@python3 -B fuzz/run.py build/libfuzzer --jobs $(JOBS) $(FUZZ)

studio: page
	@$(MAKE) --no-print-directory all
	@echo "The studio is build/studio.html; build/jugada studio opens it."

test-studio: studio
	@scripts/install-packages.sh browser
	@npm --prefix studio --silent test

lint: build-tests node-packages
	@scripts/install-packages.sh lint
	@python3 scripts/lint.py build
	@npm --prefix studio --silent run lint

# BENCH names the peers; `python3 bench/run.py --help` lists them.
bench: configure-tests
	@scripts/install-packages.sh bench
	@cmake --build build -j $(JOBS) --target jugada rebelde_peer
	@python3 -B bench/run.py build/jugada --sat-model build/areas/rebelde/engine/rebelde_peer \
	  $$(command -v spin | sed 's/^/--spin=/') $(BENCH)

bench-studio: studio
	@scripts/install-packages.sh browser
	@node studio/tests/bench.js

format: node-packages
	@scripts/install-packages.sh lint
	@python3 scripts/lint.py --format
	@npm --prefix studio --silent run format

clean:
	rm -rf build

configure:
	@scripts/install-packages.sh build
	@cmake -S . -B build -G Ninja --log-level=WARNING "$(PAGE)" $(CMAKE_FLAGS)

configure-tests:
	@scripts/install-packages.sh build test
	@cmake -S . -B build -G Ninja --log-level=WARNING "$(PAGE)" -DJUGADA_TESTS=ON $(CMAKE_FLAGS)

build-tests: configure-tests
	@cmake --build build -j $(JOBS)

page: node-packages
	@scripts/install-packages.sh build cross
	@JOBS=$(JOBS) scripts/build-engine.sh
	@npm --prefix studio --silent run build

node-packages: studio/node_modules/.package-lock.json

studio/node_modules/.package-lock.json: studio/package-lock.json
	@node -e 'const [a, b] = process.versions.node.split("."); process.exit(+(100 * a + +b < 2019))' 2>/dev/null || \
	  { echo "The studio needs Node.js 20.19 or later, with npm." >&2; exit 1; }
	@npm --prefix studio ci --loglevel=error
