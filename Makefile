PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# The release that the tests run on. The package itself takes any from 2.11.
TORCH ?= torch==2.13.0

OUT ?= out
COUNT ?= 5000
COUNTRY ?= BE
MINUTES ?= 30

.PHONY: setup demo test test-paper test-wheel test-gpu lint corpus train model sroie bench

setup: $(VENV)/installed

$(VENV)/installed: setup.cfg pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet '$(TORCH)' --editable '.[vies,dev]'
	touch $@

demo: setup
	rm -rf demo
	$(BIN)/invoicegen generate --count 200 --country BE --seed 1 --out demo/corpus
	$(BIN)/invoicegen generate --count 1 --country BE --seed 2 --out demo/unseen
	$(BIN)/invoicegen preview demo/corpus
	$(BIN)/vies train --data demo/corpus --out demo/model --max-minutes 1
	$(BIN)/vies predict --model demo/model demo/unseen/0000/000000.pdf > demo/prediction.jsonl
	@$(BIN)/python -c "import json, sys; [print(f'{name:24}', field['value']) \
		for name, field in json.load(sys.stdin.buffer)['fields'].items()]" < demo/prediction.jsonl

test: setup
	OMP_NUM_THREADS=1 $(BIN)/pytest -q --numprocesses 2 --dist loadfile

# torchvision needs the torch that it was built with, which is several GB, so these two have an environment of their own.
PAPER_VENV ?= .venv-paper
$(PAPER_VENV)/torch-installed:
	$(PYTHON) -m venv $(PAPER_VENV)
	$(PAPER_VENV)/bin/pip install --quiet --no-compile torch==2.14.1 torchvision==0.29.1
	touch $@

$(PAPER_VENV)/installed: $(PAPER_VENV)/torch-installed setup.cfg pyproject.toml
	$(PAPER_VENV)/bin/pip install --quiet --no-compile pytest --editable '.[paper]'
	touch $@

test-paper: $(PAPER_VENV)/installed
	$(PAPER_VENV)/bin/pytest -q tests/vies/train/recipes/test_paper.py tests/vies/models/paper \
		tests/vies/models/test_registry.py tests/vies/layers/test_parameter_groups.py

test-gpu: $(PAPER_VENV)/installed
	@$(PAPER_VENV)/bin/python -c "import sys, torch; torch.cuda.is_available() or sys.exit('torch sees no CUDA device')"
	$(PAPER_VENV)/bin/pytest -q tests/vies/test_cuda.py
	$(PAPER_VENV)/bin/python benchmarks/throughput.py

# Runs both commands from a built wheel, outside the source tree. The dependencies come from $(VENV).
test-wheel: setup
	rm -rf build
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir build/wheel .
	$(PYTHON) -m venv build/venv
	build/venv/bin/pip install --quiet --no-deps build/wheel/*.whl
	$(BIN)/python -c "import site; print(site.getsitepackages()[0])" > $$(echo build/venv/lib/*/site-packages)/dependencies.pth
	cd build/wheel && ../venv/bin/invoicegen generate --count 2 --seed 1 --country BE,DE --format pdf,tiff,ubl,facturx --out corpus
	cd build/wheel && ../venv/bin/invoicegen preview corpus
	cd build/wheel && ../venv/bin/vies predict corpus | grep -c '"total_gross": {'
	rm -rf build

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

corpus: setup
	$(BIN)/invoicegen generate --count $(COUNT) --country $(COUNTRY) --out '$(OUT)'

train: setup
	$(BIN)/vies train --data '$(OUT)' --max-minutes $(MINUTES) $(if $(RUN),--out '$(RUN)')

# The bundled model's whole recipe. Run it again to finish it.
WORK ?= runs/bundled
model: $(WORK)/second/done
	cp $(WORK)/second/config.json $(WORK)/second/model.safetensors vies/bundled/

$(WORK)/first/done: | setup
	$(BIN)/invoicegen generate --count 2000 --country BE,FR,NL,DE,LU,GB,US --seed 4 --out $(WORK)/corpus
	$(BIN)/vies train --data $(WORK)/corpus --init none --max-minutes 10 --out $(WORK)/first
	touch $@

$(WORK)/second/done: $(WORK)/first/done
	$(BIN)/invoicegen generate --count 70 --country BE,FR,NL,DE,LU,GB,US --seed 5 --scan mixed --dpi 200 --out $(WORK)/scans
	$(BIN)/vies train --data $(WORK)/corpus --val $(WORK)/scans --init $(WORK)/first --replay 1 \
		--learning-rate 0.0025 --batch 2 --max-minutes 88 --out $(WORK)/second
	touch $@

sroie: MINUTES = 60
sroie: setup
	$(BIN)/python benchmarks/split_sroie.py '$(or $(SROIE),$(error give the data set as SROIE=DIR))' runs/sroie-data
	$(BIN)/vies train --data runs/sroie-data/train --max-minutes $(MINUTES) --out runs/sroie
	$(BIN)/vies eval --data runs/sroie-data/test --model runs/sroie --read ground-truth
	$(BIN)/vies eval --data runs/sroie-data/test --model runs/sroie --read pixels

# Needs Poppler, and Tesseract with Dutch, French and German. docs/benchmarks.md describes BASELINE and INVOICES.
bench: setup
	$(BIN)/python -m compileall -q invoicegen vies
	$(BIN)/python benchmarks/generate.py $(BASELINE) --scale $(or $(SCALE),1)
	$(BIN)/python benchmarks/read.py $(INVOICES) --scale $(or $(SCALE),1)
	$(BIN)/python benchmarks/first_step.py --scale $(or $(SCALE),1)
