"""An offline copy editor for scientific English."""

import os

# Once imported, ONNX Runtime stores a device id and starts an uploader. Its own switch comes too late for that.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
