# Tries the Windows installer that `npm run dist` built. It installs for the current user, so run it on a spare machine.
$ErrorActionPreference = 'Stop'

function Wait-Until([string] $What, [scriptblock] $Condition) {
  foreach ($try in 1..120) {
    if (& $Condition) { return }
    Start-Sleep -Milliseconds 500
  }
  throw "Still not true after a minute: $What"
}

function Install-Silently {
  $setup = Start-Process (Get-Item release/*-setup.exe).FullName -ArgumentList '/S' -PassThru -Wait
  if ($setup.ExitCode -ne 0) { throw "The installer exited with $($setup.ExitCode)" }
}

$shortcuts = 'Desktop', 'Programs' | ForEach-Object { Join-Path ([Environment]::GetFolderPath($_)) '连连看.lnk' }
$save = Join-Path $env:APPDATA 'lianlian/saves/link.json'

Install-Silently
foreach ($shortcut in $shortcuts) { Wait-Until "$shortcut exists" { Test-Path $shortcut } }

Start-Process $shortcuts[0]
Wait-Until 'the game has dealt and saved a board' { Test-Path $save }
$game = Get-Process lianlian | Where-Object MainWindowHandle -NE 0
$program = $game.Path
$game.CloseMainWindow() | Out-Null
Wait-Until 'the game has closed' { -not (Get-Process lianlian -ErrorAction SilentlyContinue) }

$bystander = Join-Path (Split-Path $program) 'not ours.txt'
Set-Content $bystander 'keep'
Install-Silently
Wait-Until 'the upgrade is in the same place' { Test-Path $program }

$uninstaller = Get-Item (Join-Path (Split-Path $program) 'Uninstall*.exe')
Start-Process $uninstaller.FullName -ArgumentList '/S', '/currentuser' -Wait
foreach ($path in $shortcuts + $program) { Wait-Until "$path is gone" { -not (Test-Path $path) } }
if (-not (Test-Path $bystander)) { throw 'A file that the installer did not write was deleted' }
if (-not (Test-Path $save)) { throw 'Uninstalling removed the saved games' }
