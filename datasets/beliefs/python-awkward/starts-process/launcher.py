import subprocess
import sys

def run_command():
    return subprocess.run([sys.executable, "nothing.py"]).returncode
