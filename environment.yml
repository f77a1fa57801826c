name: neuron-notebooks
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.13
  - beautifulsoup4>=4.13
  - ipykernel>=6.29
  - ipywidgets>=8.1.5
  - jupyterlab>=4.2.5
  - lazy-loader>=0.4
  - matplotlib-base>=3.10.7
  - numpy>=2.0
  - openpyxl>=3.1.2
  - pandas>=2.2.2
  - pillow>=10.4
  - threadpoolctl>=3.5
  - tqdm>=4.66.3
  - pip
  - pip:
      - --editable .
