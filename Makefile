# A thin layer over CMake. Each target installs the packages that it lacks.

JOBS ?= $(shell nproc 2>/dev/null || echo 2)
CMAKE_FLAGS ?=
BENCH ?=

.PHONY: all demo test sanitize lint bench format clean configure configure-tests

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

lint: configure-tests
	@scripts/install-packages.sh lint
	@cmake --build build -j $(JOBS)
	@python3 scripts/lint.py build

# BENCH names the peers; `python3 bench/run.py --help` lists them.
bench: configure-tests
	@scripts/install-packages.sh bench
	@cmake --build build -j $(JOBS) --target jugada rebelde_peer
	@python3 -B bench/run.py build/jugada --sat-model build/libs/rebelde/rebelde_peer $(BENCH)

format:
	@scripts/install-packages.sh lint
	@python3 scripts/lint.py --format

clean:
	rm -rf build

configure:
	@scripts/install-packages.sh build
	@cmake -S . -B build -G Ninja --log-level=WARNING $(CMAKE_FLAGS)

configure-tests:
	@scripts/install-packages.sh build test
	@cmake -S . -B build -G Ninja --log-level=WARNING -DJUGADA_TESTS=ON $(CMAKE_FLAGS)
