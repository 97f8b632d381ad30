from kickback.app.cli import main

main()
