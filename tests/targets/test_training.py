from running import ONE_UPDATE


def test_a_wrong_update_is_found_in_the_weights_and_laid_on_the_optimizer(cli):
    (cli.folder / "a.yaml").write_text(ONE_UPDATE)
    cli("run", "a.yaml", "--target", "module:overstepping", "--cases", 5, "--jobs", 1)
    (finding,) = cli.report()["findings"]
    assert (finding["kind"], finding["api"]) == ("state", "torch.optim.SGD.step")
