from hunch_runner.service.main import main

main()
