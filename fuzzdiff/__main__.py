from fuzzdiff.cli import main

main()
