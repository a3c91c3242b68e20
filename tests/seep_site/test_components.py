def test_the_page_of_components_is_only_for_debugging(visitor, settings, language):
    assert visitor.open(f"/{language}/components/").response.status_code == 404
    settings.DEBUG = True
    page = visitor.open(f"/{language}/components/").page
    assert len(page.select(".deck .card")) == 53
    assert {"--madder", "lamp"} <= {each.get_text() for each in page.select(".swatches li")}
    assert all(page.select(each) for each in (".house.pakka", ".sheet", ".message .hint"))
