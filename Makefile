PYTHON ?= python3
BIN := .venv/bin
WEB := gateway/web
PACKAGE_INPUTS := .venv/requirements.installed pyproject.toml hatch_build.py \
	$(wildcard proto/tablee_proto/v1/*.proto) $(WEB)/package.json $(WEB)/package-lock.json
CLIENT_INPUTS := $(addprefix services/,tablee_market/companies.toml tablee_market/limits.py tablee_rules/engine/limits.py) \
	gateway/tablee_gateway/limits.py $(wildcard proto/tablee_proto/*.py proto/tablee_proto/wire/*.py) \
	$(shell find $(WEB) $(wildcard games/*/screens games/*/*/words) \( -name node_modules -o -name tests \) -prune -o -type f ! -name '*.generated.*' -print)

# What the tests run, and the Debian package of each.
TOOLS := redis-server=redis-server chromium=chromium chromium-headless-shell=chromium-headless-shell \
	faketime=faketime Xvfb=xvfb openssl=openssl \
	dbus-daemon=dbus-daemon WebKitWebDriver=webkit2gtk-driver systemd-analyze=systemd \
	'/usr/lib/python3/dist-packages/PyQt5/QtWebEngineWidgets.*=python3-pyqt5.qtwebengine'
# The folders that need no browser or Redis, less their longest files of random games.
QUICK_TESTS := $(addprefix tests/,app client dev docs gateway market rules runtime session simulation wire) \
	$(foreach tests,games/franchises/tests games/payday/tests,$(tests) --ignore=$(tests)/browser) \
	--ignore-glob='*/test_every_game.py' $(addprefix --ignore=tests/,simulation/test_simulation.py wire/test_traffic.py)

SIDE_BY_SIDE := $(MAKE) --no-print-directory --jobs 4
# More workers than cores, since tests also wait. A file stays on one worker, which starts its
# servers once, and the files go in their folders' order, which puts the slowest first.
PYTEST := $(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder
# The tests start hundreds of processes, each of which would compile Tablée again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick release-check lint lint-python lint-types lint-client client-tests \
	dist dist-check install install-dev install-dist tools requirements

run: install
	@exec $(BIN)/tablee serve $(ARGS)

test:
	@$(SIDE_BY_SIDE) tools lint client-tests
	$(PYTEST) $(ARGS)

quick:
	@$(SIDE_BY_SIDE) lint client-tests
	$(if $(ARGS),@$(MAKE) --no-print-directory tools && $(BIN)/pytest $(ARGS))
	$(PYTEST) $(QUICK_TESTS)

# What is too slow for every change.
release-check:
	@$(SIDE_BY_SIDE) tools install-dev
	$(PYTEST) -m release
	$(BIN)/python -m tests.meetings $(MEETINGS)
	$(BIN)/python -m tests.simulation $(SIMULATION)
	$(BIN)/python -m tests.chaos $(CHAOS)

dist: install-dist
	@scripts/need makensis=nsis rsvg-convert=librsvg2-bin llvm-strip=llvm zip=zip
	$(BIN)/python -m deploy.downloads $(ARGS)

# Runs what `make dist` has built.
dist-check: install-dist
	@scripts/need chromium-headless-shell=chromium-headless-shell mmdebstrap=mmdebstrap unzip=unzip \
		7zz=7zip desktop-file-validate=desktop-file-utils /usr/lib/python3/dist-packages/gi=python3-gi
	$(BIN)/pytest tests/downloads $(ARGS)

lint: lint-types lint-client lint-python

lint-python: install-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-logo

lint-types: install-dev
	$(BIN)/mypy

lint-client: install
	cd $(WEB) && npm run --silent check

# After the check, which writes the wire's types.
client-tests: lint-client
	cd $(WEB) && npm test --silent

tools: | $(BIN)/pip
	@scripts/need $(TOOLS)
	@scripts/borrow nginx nginx
	@scripts/borrow prometheus prometheus
	@scripts/borrow promtool promtool prometheus
	@scripts/borrow kustomize kustomize

install: .venv/tablee.installed
install-dev: install .venv/requirements-dev.installed
install-dist: install-dev .venv/requirements-dist.installed
	@command -v micromamba >/dev/null || { echo "Install micromamba, which fetches each system's Python." >&2; exit 1; }

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Tablée needs Python 3.11 or newer: install it, then run make PYTHON=python3.11")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || scripts/need ensurepip=python3-venv
	$(PYTHON) -m venv .venv

# Most of these packages' modules are never imported, so pip need not compile them.
.PRECIOUS: .venv/%.installed
.venv/%.installed: %.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --requirement $<
	@touch $@

# One pip at a time.
.venv/requirements-dev.installed: | .venv/tablee.installed
.venv/requirements-dist.installed: | .venv/requirements-dev.installed

# Installing builds the client too. If only the client has changed, building it is enough.
.venv/tablee.installed: $(PACKAGE_INPUTS) $(CLIENT_INPUTS)
	@scripts/need npm=npm
	$(if $(filter $(PACKAGE_INPUTS),$?),$(BIN)/pip install --quiet --no-deps --editable .,cd $(WEB) && npm run --silent build)
	@touch $@

# Pins again what pyproject.toml asks for. Needs uv.
requirements:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml -o requirements.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --extra dev --constraint requirements.txt -o requirements-dev.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--group dist -o requirements-dist.txt
