# A thin layer over CMake. Each target installs the packages that it lacks.

JOBS ?= $(shell nproc 2>/dev/null || echo 2)
CMAKE_FLAGS ?=
PAGE := -DJUGADA_STUDIO_PAGE=$(CURDIR)/build/studio.html
BENCH ?=

.PHONY: all demo test sanitize lint studio test-studio bench bench-studio format clean
.PHONY: configure configure-tests page node-packages

all: configure
	@cmake --build build -j $(JOBS) --target jugada

demo: all
	@build/jugada demo

test: configure-tests
	@cmake --build build -j $(JOBS)
	@ctest --test-dir build -j $(JOBS) --output-on-failure

# AddressSanitizer's frames are several times larger, and the tests of the nesting limit need room for them.
sanitize:
	@scripts/install-packages.sh build test
	@cmake -S . -B build/sanitize -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DJUGADA_TESTS=ON \
	  -DJUGADA_SANITIZE=ON $(CMAKE_FLAGS)
	@cmake --build build/sanitize -j $(JOBS)
	@ulimit -s 65536 && ctest --test-dir build/sanitize -j $(JOBS) --output-on-failure

studio: page
	@$(MAKE) --no-print-directory all
	@echo "The studio is build/studio.html; build/jugada studio opens it."

test-studio: studio
	@scripts/install-packages.sh browser
	@npm --prefix studio --silent test

lint: configure-tests node-packages
	@scripts/install-packages.sh lint
	@cmake --build build -j $(JOBS)
	@python3 scripts/lint.py build
	@npm --prefix studio --silent run lint

# BENCH names the peers; `python3 bench/run.py --help` lists them.
bench: configure-tests
	@scripts/install-packages.sh bench
	@cmake --build build -j $(JOBS) --target jugada rebelde_peer
	@python3 -B bench/run.py build/jugada --sat-model build/libs/rebelde/rebelde_peer $(BENCH)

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

page: node-packages
	@scripts/install-packages.sh build cross
	@JOBS=$(JOBS) scripts/build-engine.sh
	@npm --prefix studio --silent run build

node-packages: studio/node_modules/.package-lock.json

studio/node_modules/.package-lock.json: studio/package-lock.json
	@node -e 'const [a, b] = process.versions.node.split("."); process.exit(+(100 * a + +b < 2019))' 2>/dev/null || \
	  { echo "The studio needs Node.js 20.19 or later, with npm." >&2; exit 1; }
	@npm --prefix studio ci --loglevel=error
