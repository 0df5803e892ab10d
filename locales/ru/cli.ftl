cli-bad-setting = Неверное значение { $name }: здесь нужно указать { $expected }.
cli-expected = { $field ->
    [port] номер порта не больше 65535
    [webhook] true или false
    [language] ru или en
    [timezone] часовой пояс, например Europe/Moscow
    [database] путь к файлу
   *[address] адрес вида https://example.org
}
cli-bad-env-file = Не удалось прочитать файл .env. Проверьте права на него и сохраните его в UTF-8.
