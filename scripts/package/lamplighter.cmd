@echo off
rem The command line of the desktop app, whose executable stands in for Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Lamplighter.exe" "%~dp0..\resources\app\dist\cli\lamplighter.js" %*
exit /b %errorlevel%
