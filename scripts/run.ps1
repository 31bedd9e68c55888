# Sets up whatever is missing on Windows, then runs `hunch` with the same arguments.
# powershell -ExecutionPolicy Bypass -File scripts\run.ps1 [ARGUMENTS]
Set-StrictMode -Version 3
$ErrorActionPreference = 'Stop'

$root = Split-Path -Parent $PSScriptRoot
$rustVersion = '1.95.0'
$cache = if ($env:HUNCH_CACHE) { $env:HUNCH_CACHE } else { Join-Path $env:LOCALAPPDATA 'hunch' }
$target = if ($env:CARGO_TARGET_DIR) { $env:CARGO_TARGET_DIR } else { Join-Path $cache 'build/target' }
$target = [IO.Path]::Combine($PWD.Path, $target)
$hunch = Join-Path $target 'debug/hunch.exe'
# Dated when the last whole set-up began, and naming its checkout and cache.
$began = Join-Path $target 'hunch-began'
$owner = "$root $cache"

# Standard output is kept for Hunch's own answer.
function Say($text) { [Console]::Error.WriteLine($text) }

function Has($program) { [bool](Get-Command $program -ErrorAction Ignore) }

function Invoke-Step($program, [string[]]$arguments) {
    & $program @arguments | ForEach-Object { Say $_ }
    if ($LASTEXITCODE) { throw "$program $arguments failed." }
}

function Get-Version($program) {
    if ((Has $program) -and "$(& $program --version)" -match '\d+\.\d+\.\d+') { [version]$Matches[0] } else { [version]'0.0' }
}

function Install-Tool($id, [string[]]$options = @()) {
    if (-not (Has winget)) { throw "Hunch needs $id, and winget is not here to install it. Install either." }
    Say "==> Installing $id"
    $agreed = '--accept-package-agreements', '--accept-source-agreements'
    Invoke-Step winget (@('install', '--exact', '--id', $id, '--source', 'winget') + $agreed + $options)
    # An installer changes the path only for programs that start later.
    $paths = 'Machine', 'User' | ForEach-Object { [Environment]::GetEnvironmentVariable('Path', $_) }
    $env:PATH = (@($paths) + $env:PATH) -join ';'
}

function Test-Compiler {
    $finder = "${env:ProgramFiles(x86)}/Microsoft Visual Studio/Installer/vswhere.exe"
    (Test-Path $finder) -and
        (& $finder -products '*' -requires Microsoft.VisualStudio.Component.VC.Tools.x86.x64 -property installationPath)
}

function Install-Toolchain {
    if (-not (Test-Compiler)) {
        Install-Tool Microsoft.VisualStudio.2022.BuildTools '--override',
            '--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended'
    }
    if (-not (Has cmake)) { Install-Tool Kitware.CMake }
    if (-not (Has protoc)) { Install-Tool Google.Protobuf }
    if (-not $env:LIBCLANG_PATH -and -not (Test-Path "$env:ProgramFiles/LLVM/bin/libclang.dll")) { Install-Tool LLVM.LLVM }

    # The versions that Vite runs on.
    $node = Get-Version node
    if ($node -lt '22.12' -and -not ($node.Major -eq 20 -and $node -ge '20.19')) { Install-Tool OpenJS.NodeJS.LTS }

    if ((Get-Version cargo) -lt $rustVersion) {
        if (-not (Has rustup)) { Install-Tool Rustlang.Rustup }
        # The user's default is never changed.
        Invoke-Step rustup 'toolchain', 'install', $rustVersion, '--profile', 'minimal', '--no-self-update'
        $env:RUSTUP_TOOLCHAIN = $rustVersion
    }
}

function Test-SetUp {
    if (-not (Test-Path -LiteralPath $hunch) -or -not (Test-Path -LiteralPath $began)) { return $false }
    if ([IO.File]::ReadAllText($began) -ne $owner) { return $false }
    $since = (Get-Item -LiteralPath $began).LastWriteTimeUtc
    $sources = @('Cargo.toml', 'Cargo.lock', 'datasets', 'models' | ForEach-Object { Get-Item -LiteralPath "$root/$_" })
    $sources += Get-ChildItem -LiteralPath "$root/src-tauri", "$root/ui" |
        Where-Object Name -NotIn 'gen', 'dist', 'node_modules'
    $files = $sources + @($sources | Where-Object PSIsContainer | Get-ChildItem -Recurse -File)
    -not ($files | Where-Object { -not $_.PSIsContainer -and $_.LastWriteTimeUtc -gt $since -and $_.FullName -notmatch '\.hunch' })
}

function Build-Hunch {
    [void][IO.Directory]::CreateDirectory($target)
    [IO.File]::WriteAllText("$began.new", $owner)
    Install-Toolchain
    $npm = if (Has npm.cmd) { 'npm.cmd' } else { 'npm' }
    Say '==> Building the window'
    Invoke-Step $npm '--prefix', "$root/ui", 'ci', '--no-audit', '--no-fund'
    Invoke-Step $npm '--prefix', "$root/ui", 'run', '--silent', 'build'
    Say '==> Building Hunch. The first time takes several minutes'
    # With this set, llama.cpp is built without the processor's vector instructions.
    $env:SOURCE_DATE_EPOCH = $null
    Invoke-Step cargo 'build', '--workspace', '--bin', 'hunch', '--locked', '--manifest-path', "$root/Cargo.toml", '--target-dir', $target
    Invoke-Step $hunch 'setup', '--only', 'java'
    Invoke-Step $hunch 'model', 'get'
    Invoke-Step $hunch 'model', 'get', 'all-minilm-l6-v2'
    Invoke-Step $hunch 'library', 'index'
    Move-Item -LiteralPath "$began.new" $began -Force
}

# Someone who names only Java files never waits for Python.
function Test-OnlyJava($given) {
    ($given -like '*.java') -and -not ($given -like '*.py')
}

try {
    if (-not (Test-SetUp)) { Build-Hunch }
    $stamp = Join-Path $cache 'stamps/python'
    $pins = Get-Item -LiteralPath "$root/src-tauri/runner/python.txt"
    $hasPython = (Test-Path -LiteralPath "$cache/python/python.exe") -and (Test-Path -LiteralPath $stamp) -and
        (Get-Item -LiteralPath $stamp).LastWriteTimeUtc -ge $pins.LastWriteTimeUtc
    if (-not $hasPython -and -not (Test-OnlyJava $args)) {
        # Hunch explains a Python that is missing itself, so a failure here is no reason to stop.
        & $hunch setup --only python | ForEach-Object { Say $_ }
        if (-not $LASTEXITCODE) {
            [void][IO.Directory]::CreateDirectory((Split-Path -Parent $stamp))
            [IO.File]::WriteAllText($stamp, 'done')
        }
    }
} catch {
    Say $_
    Say 'Set-up stopped. Fix the problem above and run this again: it carries on where it left off.'
    if ($args -contains '--json') {
        '{"error": "Hunch could not be set up. Fix the problem shown on standard error, then run this again."}'
    }
    exit 2
}

& $hunch @args
exit $LASTEXITCODE
